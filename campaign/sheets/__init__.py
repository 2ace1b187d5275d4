"""Paper: ReportLab documents and charts."""
